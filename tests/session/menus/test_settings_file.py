import pytest

from game.session.menus import settings_file
from game.views.menus.settings import Settings
from tests.support.paths import FIXTURES


def test_settings_stored_in_format_1_open_whole(write):
    write((FIXTURES / "settings-format-1.json").read_text("utf-8"), "home/settings.json")
    assert settings_file.load([]) == Settings({"narrator-points": "off", "order": "table"}, own_dice=True)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"format": 1,\n"rul', "damaged"),
        ('{"format": 1, "rules": {"injurys": "off"}}', "Did you mean 'injuries'?"),
        ('{"format": 1, "rules": []}', "a table of rules"),
        ("[]", "no format number"),
    ],
)
def test_a_bad_file_is_named_and_set_aside_before_another_is_written(write, home, content, cause):
    write(content, "home/settings.json")
    warnings = []
    assert settings_file.load(warnings) == Settings()
    assert cause in warnings[0].message
    assert settings_file.store(Settings(own_dice=True)) == ""
    assert [file.read_text("utf-8") for file in home.glob("settings.json.damaged-*")] == [content]
    assert settings_file.load([]).own_dice


def test_a_newer_file_is_left_alone(write):
    file = write('{"format": 99}', "home/settings.json")
    assert "newer version" in settings_file.store(Settings())
    assert file.read_text("utf-8") == '{"format": 99}'


def test_a_folder_that_cannot_be_written_gets_a_warning(home):
    home.write_text("not a folder", "utf-8")
    assert "could not be saved" in settings_file.store(Settings())
