"""The form for picking a fight."""

from collections.abc import Iterator

from game.session.open_table.commands import GenerateFoes, KeepFoe, StartFight
from game.session.open_table.forms.form import Entry, Request, Send, TableForm, entry
from game.session.open_table.session import TableSession
from game.story.foes import FIGHT_CHANCES, Foe
from game.story.grounds import GENRES
from game.views.bestiary import word_win
from game.views.form import FormHeading
from game.views.narration.foes import word_band
from game.views.narration.words import capital, in_ten

_COUNTS = range(1, 13)


class FightForm(TableForm):
    title = "Fight"

    def __init__(self, session: TableSession) -> None:
        super().__init__(session)
        self.foe = next(iter(session.foes().values())).foe
        self.follower: Foe | None = None
        self.number = self.followers = 1
        self.odds, self.genre = "even", ""

    def bring_from_workshop(self, foe: Foe) -> Send:
        """Pick a foe that the player has made, and return the command that adds it to the table."""
        self.foe, self.number = foe, 1
        return Send(KeepFoe(foe), stay_open=True)

    @property
    def forecasts_left(self) -> int:
        forecast = self._session.forecast_fight(self._band())
        return int(forecast is not None and forecast.share is None)

    def work(self) -> bool:
        forecast = self._session.forecast_fight(self._band())
        return forecast is not None and not forecast.work()

    def _band(self) -> tuple[Foe, ...]:
        return (self.foe,) * self.number + ((self.follower,) * self.followers if self.follower else ())

    def _entries(self) -> Iterator[Entry | FormHeading]:
        foes = [listed.foe for listed in self._session.foes().values()]
        yield self._dial("Foe", "foe", foes, lambda foe: foe.name)
        yield self._dial("How many", "number", _COUNTS)
        yield self._dial("With", "follower", [None, *foes], lambda foe: foe.name if foe else "nobody")
        if self.follower:
            yield self._dial("How many of those", "followers", _COUNTS)
        band = self._band()
        forecast = self._session.forecast_fight(band)
        win = word_win(forecast.share if forecast else None)
        yield entry("fight", "Fight them", Send(StartFight(band)), capital(word_band(band)), note=win)
        yield entry("workshop", "Make a foe in the workshop", Request("open workshop"))
        yield FormHeading("Or a generated band")
        yield self._dial("Odds", "odds", list(FIGHT_CHANCES))
        yield self._dial("From", "genre", ["", *GENRES], lambda genre: genre or "anywhere")
        percent = FIGHT_CHANCES[self.odds]
        fitted = f"Made so that you win {in_ten(percent / 100)}, as you are now"
        yield entry("band", "Meet the band", Send(GenerateFoes(percent, self.genre)), fitted)
