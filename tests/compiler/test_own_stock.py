"""A story's own plates, with the index written as authors write it."""

import pytest

from game.compiler.read_scenario import read_scenario
from game.library.cover import Cover
from game.story.steps import Image


@pytest.fixture
def compiled(write):
    def compiled(index, picture="toll-gate.png", name="plates.toml"):
        write("", f"tale/plates/{picture}"), write(index, f"tale/plates/{name}")
        scenario = read_scenario(write("# A\n@image toll gate\n@end other", "tale/a.story").parent)
        image = next(step for step in scenario.scenes["a"].steps if isinstance(step, Image))
        return image.description, " ".join(warning.message for warning in scenario.warnings)

    return compiled


@pytest.mark.parametrize(
    "written",
    [
        ('[toll-gate]\ndescription = "Dusk"',),
        ('["Toll Gate"]\nDescription = "Dusk"\nartist = "Me"',),
        ('[toll-gate]\ndescription = "Dusk"', "Toll Gate.PNG", "Plates.toml"),
    ],
)
def test_names_match_in_any_case_and_spacing(compiled, written):
    assert compiled(*written) == (("Dusk",), "")


@pytest.mark.parametrize(
    ("index", "cause"),
    [
        ('[tol-gate]\ndescription = "Dusk"', "Did you mean 'toll-gate'"),
        ('[toll-gate]\ndescripton = "Dusk"', "Did you mean 'description'"),
        ("[toll-gate]\ndescription = Dusk", "line 2"),
        ("[toll-gate]\ndescription = 3", "description"),
    ],
)
def test_a_description_is_not_lost_in_silence(compiled, index, cause):
    description, warned = compiled(index)
    assert description == () and cause in warned


@pytest.mark.parametrize("title", ['"Home: Dry"', "“Home: Dry”", "home: dry"])
def test_a_cover_reads_a_hint_as_the_compiler_does(write, title):
    file = write(f"@hint {title}: Try: again\n# A\n@end victory: Home: Dry")
    assert Cover(file).extent[1] == list(read_scenario(file).endings)
    assert Cover(file).extent[1][0].hint == "Try: again"


def test_a_description_of_a_plate_that_a_bundle_left_out_is_no_fault(compiled):
    assert compiled('[toll-gate]\ndescription = "Dusk"\n[unused]\ndescription = "Dawn"') == (("Dusk",), "")
