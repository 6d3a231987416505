"""Hits and injuries in USR, in words."""

from game.rules.health import Health, HealthRules, Person, TableWords, Wound
from game.rules.words import so_many


class UsrHealth(HealthRules):
    """Each character has their own Hits, and a heavy blow also injures them."""

    table_words = TableWords(
        harm="One blow, which may injure",
        heal="It ends an injury too",
        set_exactly="Set your Hits to that",
        command="hits",
        example="hits 9",
        what="your Hits",
    )

    def describe_penalty(self, health: Health) -> str:
        return "−2 to Action rolls, until you rest or are healed" if health.injured else ""

    def describe_wound(self, person: Person, wound: Wound, health: Health, in_fight: bool) -> str:
        loss = so_many(wound.amount, health.unit)
        sentences = []
        if wound.cost and person.is_hero:
            sentences.append(f"The spell costs you {loss}, leaving {health.left}.")
        elif wound.spared:
            blow = wound.amount + wound.spared
            sentences.append(
                f"{person.does('take')} a blow of {blow:,}, but only a fight can take the last Hit."
            )
        elif wound.amount and not in_fight:
            sentences.append(f"{person.does('lose')} {loss}, and {person.verb('have')} {health.left} left.")
        if wound.injures and health.left:
            until = " until you rest or are treated" if person.is_hero else ""
            sentences.append(f"{person.does('are')} injured{until}.")
        return " ".join(sentences)

    def describe_healing(self, person: Person, before: Health, after: Health) -> str:
        sentences = []
        if gain := after.left - before.left:
            regained = so_many(gain, after.unit)
            sentences.append(f"{person.does('regain')} {regained}, and {person.verb('have')} {after.left}.")
        if before.injured and not after.injured:
            sentences.append(f"{person.does('are')} no longer injured.")
        return " ".join(sentences)
