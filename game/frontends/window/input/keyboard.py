"""What a key means, whatever the keyboard's layout, Num Lock and modifiers."""

import sys

import pygame

_KEYPAD = {  # with Num Lock on, and with it off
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
_NOT_LATIN = range(0x370, sys.maxunicode + 1)  # from Greek on
_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_META | pygame.KMOD_MODE
# While no text is taken, SDL does not say what Shift and a key would type. These have ? in some layout.
_UNDER_QUESTION_MARK = frozenset(map(ord, ",ß'+*"))
# Two digits have it, in layouts that are known by a letter: Russian and its kin, and Canadian French.
_DIGITS_UNDER_QUESTION_MARK = {pygame.K_7: "ю", pygame.K_6: "é"}


def as_meant(event: pygame.Event) -> pygame.Event:
    """A pressed key, as the one that does the same on a US keyboard. Any other event is given back."""
    if event.type != pygame.KEYDOWN:
        return event
    key = _meaning(event.key, getattr(event, "scancode", 0), event.mod)
    return pygame.Event(event.type, {**event.dict, "key": key})


def _meaning(key: int, scancode: int, mod: int) -> int:
    shift = mod & pygame.KMOD_SHIFT
    if key in _KEYPAD:
        digits = sys.platform == "darwin" or (mod & pygame.KMOD_NUM and not shift)  # a Mac has no Num Lock
        return _KEYPAD[key][not digits]
    key = _DIGITS.get(scancode, key)  # by its place, since in French and Czech a digit needs Shift
    if shift and (key in _UNDER_QUESTION_MARK or _layout_has(_DIGITS_UNDER_QUESTION_MARK.get(key))):
        return pygame.K_QUESTION
    if key in _NOT_LATIN and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return pygame.K_a + scancode - pygame.KSCAN_A
    return key


def _layout_has(letter: str | None) -> bool:
    """The wrapper looks a key up at its place on the keyboard, which is 0 if it has none."""
    return bool(letter and pygame.key.ScancodeWrapper(map(bool, range(512)))[ord(letter)])


def is_modified(event: pygame.Event) -> bool:
    """Whether Ctrl, Alt, AltGr or Meta is held with it. Shift does not count."""
    return event.type == pygame.KEYDOWN and bool(event.mod & _MODIFIERS)


def is_command(mod: int) -> bool:
    """Ctrl or Meta, but not AltGr, which types letters and can come as Ctrl and Alt."""
    return bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_META)) and not mod & pygame.KMOD_ALT


def hotkey_of(event: pygame.Event) -> str:
    """The name by which targets know a key that `as_meant` has given."""
    if getattr(event, "unicode", "") == "?" or event.key in (pygame.K_F1, pygame.K_SLASH, pygame.K_QUESTION):
        return "?"
    return pygame.key.name(event.key)
