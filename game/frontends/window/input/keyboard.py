"""Works out what a key means, whatever the keyboard layout, Num Lock and modifiers."""

import sys

import pygame

_KEYPAD = {  # Each key has one meaning with Num Lock on, and one with it off.
    pygame.K_KP_0: (pygame.K_0, pygame.K_INSERT),
    pygame.K_KP_1: (pygame.K_1, pygame.K_END),
    pygame.K_KP_2: (pygame.K_2, pygame.K_DOWN),
    pygame.K_KP_3: (pygame.K_3, pygame.K_PAGEDOWN),
    pygame.K_KP_4: (pygame.K_4, pygame.K_LEFT),
    pygame.K_KP_5: (pygame.K_5, pygame.K_CLEAR),
    pygame.K_KP_6: (pygame.K_6, pygame.K_RIGHT),
    pygame.K_KP_7: (pygame.K_7, pygame.K_HOME),
    pygame.K_KP_8: (pygame.K_8, pygame.K_UP),
    pygame.K_KP_9: (pygame.K_9, pygame.K_PAGEUP),
    pygame.K_KP_PERIOD: (pygame.K_PERIOD, pygame.K_DELETE),
}
_DIGITS = dict(zip(range(pygame.KSCAN_1, pygame.KSCAN_0 + 1), b"1234567890", strict=True))
_NOT_LATIN = range(0x370, sys.maxunicode + 1)  # This is Greek and every script after it in Unicode.
_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_META | pygame.KMOD_MODE
# While text input is off, SDL does not say what Shift and a key would type. These keys type ? with Shift in
# some layout.
_UNDER_QUESTION_MARK = frozenset(map(ord, ",ß'+*"))
# Two digits type ? in layouts that a letter identifies: Russian and similar ones, and Canadian French.
_DIGITS_UNDER_QUESTION_MARK = {pygame.K_7: "ю", pygame.K_6: "é"}


def normalise_key(event: pygame.Event) -> pygame.Event:
    """Translate a key press to the same key on a US keyboard. Any other event is returned unchanged."""
    if event.type != pygame.KEYDOWN:
        return event
    key = _meaning(event.key, getattr(event, "scancode", 0), event.mod)
    return pygame.Event(event.type, {**event.dict, "key": key})


def _meaning(key: int, scancode: int, mod: int) -> int:
    shift = mod & pygame.KMOD_SHIFT
    if key in _KEYPAD:
        digits = sys.platform == "darwin" or (mod & pygame.KMOD_NUM and not shift)  # A Mac has no Num Lock.
        return _KEYPAD[key][not digits]
    key = _DIGITS.get(scancode, key)  # Digits go by position, since French and Czech need Shift for them.
    if shift and (key in _UNDER_QUESTION_MARK or _layout_has(_DIGITS_UNDER_QUESTION_MARK.get(key))):
        return pygame.K_QUESTION
    if key in _NOT_LATIN and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return pygame.K_a + scancode - pygame.KSCAN_A
    return key


def _layout_has(letter: str | None) -> bool:
    """Return whether the current keyboard layout has a key for the letter.

    `ScancodeWrapper` looks a key up by its position on the keyboard, which is 0 if there is no such key.
    """
    return bool(letter and pygame.key.ScancodeWrapper(map(bool, range(512)))[ord(letter)])


def is_modified(event: pygame.Event) -> bool:
    """Return whether the event is a key press with Ctrl, Alt, AltGr or Meta held. Shift does not count."""
    return event.type == pygame.KEYDOWN and bool(event.mod & _MODIFIERS)


def is_command(mod: int) -> bool:
    """Return whether Ctrl or Meta is held.

    AltGr, which types letters, can arrive as Ctrl with Alt, and does not count.
    """
    return bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_META)) and not mod & pygame.KMOD_ALT


def hotkey_of(event: pygame.Event) -> str:
    """Return the hotkey name of a key press that has been through `normalise_key`."""
    if getattr(event, "unicode", "") == "?" or event.key in (pygame.K_F1, pygame.K_SLASH, pygame.K_QUESTION):
        return "?"
    return pygame.key.name(event.key)
