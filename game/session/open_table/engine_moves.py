"""Turning a front end's command into the engine's move. Each function raises NotAllowed or RuleBroken."""

from game.content.items import read_item
from game.content.prompts import happenings, prompt_tables
from game.engine.open_table import moves
from game.engine.open_table.notebook import Notebook
from game.engine.open_table.writing import clean_line
from game.errors import NotAllowed, did_you_mean
from game.rules.dice import MAX_DICE, MAX_SIDES, Amount, read_amount
from game.rules.roll_plans import Term
from game.session.open_table import commands
from game.session.open_table.commands import TableCommand

_MAX_EDGE_NAME_LENGTH = 60


def move_for(command: TableCommand, notebook: Notebook) -> moves.TableMove:
    match command:
        case commands.Write(text):
            return moves.Write(text)
        case commands.AskOracle(likelihood, question):
            return moves.AskOracle(likelihood, question, happenings())
        case commands.DrawPrompt(kind):
            return moves.DrawPrompt(kind, prompt_rows(kind))
        case commands.RollDice(dice, purpose):
            return moves.RollDice(read_dice(dice), purpose)
        case commands.RollCheck():
            return check_for(command)
        case commands.StartFight(foes):
            return moves.StartFight(foes)
        case commands.GenerateFoes(percent, genre):
            return moves.GenerateFoes(percent, genre)
        case commands.KeepFoe(foe):
            return moves.KeepFoe(foe)
        case commands.WriteCard(kind, name, note, segments, must_be_new):
            if must_be_new and (old := notebook.card(name)):
                raise NotAllowed(f"There is already a {old.kind} called '{old.name}'.")
            return moves.WriteCard(kind, name, note, segments)
        case commands.TickClock(name, by):
            return moves.TickClock(name, by)
        case commands.CrossOff(name):
            return moves.CrossOff(name)
        case commands.TakeItem(name, traits):
            return moves.TakeItem(read_item(clean_line(name), traits, ""))
        case commands.DropItem(key):
            return moves.DropItem(key)
        case commands.TakeHarm(amount):
            return moves.TakeHarm(_read_amount(amount))
        case commands.Heal(amount):
            return moves.Heal(_read_amount(amount))
        case commands.Rest():
            return moves.Rest()
        case commands.SetHealth(number):
            if (exact := _read_amount(number)).count:
                raise NotAllowed("That takes a number, and no dice.")
            return moves.SetHits(exact.plus)
        case commands.CloseChapter(kind, title):
            return moves.CloseChapter(kind, title)


def check_for(check: commands.RollCheck) -> moves.RollCheck:
    edges = tuple(Term(name[:_MAX_EDGE_NAME_LENGTH], value) for name, value in check.edges)
    return moves.RollCheck(
        check.attribute, check.against, check.talents, edges, check.foe_rolls, check.purpose
    )


def prompt_rows(kind: str) -> tuple[str, ...]:
    if kind not in (tables := prompt_tables([])):
        raise NotAllowed(f"Draw one of these: {', '.join(tables)}.{did_you_mean(kind, tables)}")
    return tables[kind]


def read_dice(text: str) -> Amount:
    """Return the dice that were typed.

    Raises RuleBroken for too many dice or sides, and NotAllowed if the text is not dice.
    """
    if (amount := read_amount(text.replace("−", "-"))) is None or not amount.count:
        limits = f"up to {MAX_DICE} dice of up to {MAX_SIDES:,} sides"
        raise NotAllowed(f"Dice are written like d20 or 2d6+1: {limits}.")
    return amount


def _read_amount(text: str) -> Amount:
    if (amount := read_amount(text)) is None:
        raise NotAllowed("Say how much: a number, or dice such as d6.")
    return amount
