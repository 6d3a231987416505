import os

from game.platform.atomic_writes import write_atomically


def test_a_file_is_replaced_only_once_all_of_the_new_one_is_on_the_disk(tmp_path, monkeypatch):
    (file := tmp_path / "hero.toml").write_bytes(b"old")
    synced = []
    monkeypatch.setattr(os, "fsync", lambda new: synced.append((os.fstat(new).st_size, file.read_bytes())))
    write_atomically(file, b"newer")
    assert synced == [(5, b"old")]
    assert [(left.name, left.read_bytes()) for left in tmp_path.iterdir()] == [("hero.toml", b"newer")]
