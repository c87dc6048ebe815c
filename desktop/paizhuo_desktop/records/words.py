"""Stored matches, and what can go wrong with them, in the player's language."""

from paizhuo.net.wire import plain
from paizhuo.store.database import Trouble
from paizhuo.store.settings import Settings
from paizhuo.table.record import About, Fault, RecordError
from paizhuo.table.setup import Setup
from paizhuo_desktop.language import translate
from paizhuo_desktop.table.people import Person, seat_people, short_name


def people_of(setup: Setup, about: About, settings: Settings | None = None) -> list[Person]:
    people = seat_people(setup.seats, about.seat or 0, settings)
    if about.seat is None:
        people[0] = Person(translate("people", "A-Ming"), people[0].avatar)
    for seat, name in enumerate(about.players):
        if plain(name):
            people[seat] = Person(short_name(plain(name)), people[seat].avatar)
    return people


def trouble_text(trouble: Trouble, detail: str) -> str:
    return {
        "damaged": translate(
            "records",
            "The saved matches were damaged, so a new file was begun. "
            "The old one is kept as {detail}",
        ),
        "newer": translate(
            "records",
            "{detail} is from a newer Paizhuo, and is left as it is. Until you update, new matches "
            "are not kept after you quit.",
        ),
        "unwritable": translate(
            "records",
            "Matches cannot be saved just now; the disk may be full or read-only ({detail}). "
            "You can play on.",
        ),
    }[trouble].format(detail=detail)


def file_complaint(error: RecordError | OSError) -> str:
    causes: dict[Fault, str] = {
        "too_large": translate("records", "The file is too large to be a record."),
        "not_a_record": translate("records", "The file is not a Paizhuo record in UTF-8."),
        "cut_off": translate("records", "The file is cut off before its end."),
        "newer": translate("records", "The file is from a newer Paizhuo. Update to open it."),
        "altered": translate("records", "The record was altered or damaged: it breaks the rules."),
    }
    unusable = translate("records", "The file cannot be opened or written.")
    return f"{causes[error.fault] if isinstance(error, RecordError) else unusable}\n\n{error}"
