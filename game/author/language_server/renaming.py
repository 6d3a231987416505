"""Renaming something everywhere, with the `@was` that keeps players' saves.

No edit is offered until the story has been read with it, and has come out the same but for the name.
"""

from collections.abc import Iterator

from game.author.language_server.documents import Document, Edit, Span
from game.author.language_server.listening import Name
from game.author.language_server.map_uses import uses_in_maps
from game.author.language_server.name_index import Definition
from game.author.language_server.name_uses import uses_in_story
from game.author.language_server.project import Project
from game.compiler.symbols import unquote
from game.compiler.syntax.expressions import label_key
from game.compiler.syntax.lines import classify_line
from game.content.tables import archetypes
from game.errors import NotAllowed
from game.story import steps
from game.story.expressions import Fact
from game.story.names import key_of, loose_key
from game.story.problems import Problem
from game.story.scenario import Scenario


def check_renamable(project: Project, name: Name) -> Scenario:
    """Return the scenario. Raises NotAllowed if this name cannot be changed without loss."""
    if (scenario := project.scenario) is None:
        first = _placed(project.findings[0].problem)
        raise NotAllowed(f"Mend the story's errors first, since a faulty line may hide a use. {first}")
    kind, key = name
    written = project.index.definitions[name][0].written
    run = [step for scene in scenario.scenes.values() for step in scene.steps]
    if kind in ("ability", "status"):
        raise NotAllowed(f"Saves hold '{written}' by name, and cannot follow a renamed {kind}.")
    if kind == "variable" and (
        Fact("remembers", key) in scenario.facts or any(_marks(one, key) for one in run)
    ):
        raise NotAllowed(f"'{written}' is also a mark. Heroes carry it from story to story by that name.")
    if kind == "item" and scenario.may_be_brought(key):
        item = scenario.items[key]
        if item.keepsake or not (
            item.common or any(type(one) is steps.Give and one.item == key for one in run)
        ):
            raise NotAllowed(f"'{written}' is a keepsake. Heroes carry it from story to story by that name.")
    return scenario


def _marks(step: steps.Step, key: str) -> bool:
    return (type(step) is steps.Remember and step.mark == key) or (
        type(step) is steps.Recall and step.variable == key
    )


def rename(project: Project, name: Name, at: Span, new: str) -> list[Edit]:
    """Return the edits that rename what stands `at` that place. Raises NotAllowed, with the reason."""
    scenario, (kind, key), index = check_renamable(project, name), name, project.index
    definitions = index.definitions[name]
    new = " ".join(new.split()) if kind == "choice" else unquote(new)
    if not new:
        raise NotAllowed("The new name is empty.")
    if kind == "choice":
        if len(definitions) > 1 and Fact("chose", key) in scenario.facts:
            raise NotAllowed("Several choices have this label, and a 'chose' asks about them all.")
        definitions = [one for one in definitions if one.span == at] or definitions
    edits = [Edit(one.span, new) for one in definitions]
    new_name = kind, label_key(new) if kind == "choice" else key_of(new)
    # A name matches in any letter case, so such a change leaves its uses, and saves, as they are.
    if key_of(new) != key_of(definitions[0].written):
        _refuse_a_clash(project, scenario, definitions[0], new)
        edits += [_was(project.documents[one.span.file], one) for one in definitions]
        used_as = new.replace('"', "") if kind == "choice" else new
        for use in uses_in_story(index, name):
            plural = use.singular and new[-1] in "sS" and len(new) > 1
            edits.append(Edit(use.span, new[:-1] if plural else used_as))
        edits += (use.renamed(used_as) for use in uses_in_maps(index, name, scenario.maps, project.source))
    _try_out(project, scenario, edits, name, new_name, new)
    return sorted(edits)


def _refuse_a_clash(project: Project, scenario: Scenario, old: Definition, new: str) -> None:
    (kind, key), index = old.name, project.index
    if kind == "choice":
        scene = index.scene_at(old.span.file, old.line.number)
        if scene and any(key_of(one.written) == key_of(new) for one in _descendants(scene)):
            raise NotAllowed(f"This scene already has a choice with the label '{new}'.")
        return
    taken = {*index.symbols.tables()[kind], *(archetypes() if kind == "foe" else ())} - {key}
    if loose_key(new) in map(loose_key, taken):
        raise NotAllowed(f"There is already {'an' if kind == 'item' else 'a'} {kind} called '{new}'.")
    if (owner := _former_names(scenario, kind).get(key_of(new), key)) != key:
        raise NotAllowed(f"'{new}' is a former name of '{owner}', which older saves still know by it.")


def _descendants(definition: Definition) -> Iterator[Definition]:
    for child in definition.children:
        yield child
        yield from _descendants(child)


def _former_names(scenario: Scenario, kind: str) -> dict[str, str]:
    return dict(scenario.renamed if kind == "scene" else scenario.renamed_declarations.get(kind, {}))


def _was(document: Document, definition: Definition) -> Edit:
    """Return the edit that adds a `@was` as the first line of the scene, or of the block."""
    number, is_scene = definition.line.number, definition.name[0] == "scene"
    own, written = (
        classify_line(document[document.line(number)])[0],
        " ".join(document[definition.span].split()),
    )
    for below in range(number + 1, document.last_line + 1):
        indent, kind, _, _ = classify_line(document[line := document.line(below)])
        if not kind:
            continue  # It goes after any blank line, which would otherwise end a caller's paragraph.
        if is_scene or (len(indent) > len(own) and definition.line.block):
            return Edit(line._replace(end=line.start), f"{indent}@was {written}{document.line_end}")
        break
    line = document.line(number)
    step = "\t" if "\n\t" in document.text else "  "
    return Edit(line._replace(start=line.end), f"{document.line_end}{own}{step}@was {written}")


def _try_out(
    project: Project, before: Scenario, edits: list[Edit], old: Name, new: Name, written: str
) -> None:
    uses, unfit = project.lenient_reading.uses, f"'{written}' will not do as this name."
    with project.source.trying(edits):
        edited = Project(project.path, project.source)
        if (after := edited.scenario) is None:
            raise NotAllowed(f"{unfit} {_placed(edited.findings[0].problem)}")
        whole = any(key_of(one.written) == key_of(written) for one in edited.index.definitions.get(new, ()))
        now, then = edited.lenient_reading.uses, [new if use == old else use for use in uses]
    if old[0] == "choice":  # A label is free to show other things than it did.
        now, then = ([use for use in found if use[0] != "variable"] for found in (now, then))
    if not whole or now != then:
        raise NotAllowed(f"{unfit} Somewhere the story would read it as something else.")
    if old != new and old[0] != "choice" and _former_names(after, old[0]).get(old[1]) != new[1]:
        raise NotAllowed("Another scene has this name as its @was, so saves could not tell the two apart.")
    if before.journey and after.journey and before.journey.places.keys() != after.journey.places.keys():
        raise NotAllowed(
            f"A place on {before.journey.map} goes by this name. In Tiled, give it its own first."
        )


def _placed(problem: Problem) -> str:
    name = problem.file.replace("\\", "/").rpartition("/")[2]
    return (
        f"In {name}, line {problem.line}: {problem.message}"
        if problem.line
        else f"In {name}: {problem.message}"
    )
