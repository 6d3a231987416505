"""Translates a gamepad's buttons and sticks into key presses."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: pygame.K_RETURN,
    pygame.CONTROLLER_BUTTON_B: pygame.K_ESCAPE,
    pygame.CONTROLLER_BUTTON_X: pygame.K_c,
    pygame.CONTROLLER_BUTTON_Y: pygame.K_l,
    pygame.CONTROLLER_BUTTON_START: pygame.K_ESCAPE,
    pygame.CONTROLLER_BUTTON_BACK: pygame.K_F1,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: pygame.K_TAB,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: pygame.K_TAB,
    pygame.CONTROLLER_BUTTON_DPAD_UP: pygame.K_UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: pygame.K_DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: pygame.K_LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: pygame.K_RIGHT,
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (pygame.K_LEFT, pygame.K_RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (pygame.K_UP, pygame.K_DOWN),
    pygame.CONTROLLER_AXIS_RIGHTY: (pygame.K_PAGEUP, pygame.K_PAGEDOWN),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (pygame.K_PAGEUP, pygame.K_PAGEUP),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (pygame.K_PAGEDOWN, pygame.K_PAGEDOWN),
}
_REPEATING = (pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_PAGEUP, pygame.K_PAGEDOWN)
# These are out of 32,767. The gap makes a trembling stick count as one push.
_PUSHED, _RELEASED = 20_000, 12_000
_DELAY, _REPEAT = 0.35, 0.09


def _press(key: int, mod: int = 0) -> list[pygame.Event]:
    return [
        pygame.Event(kind, key=key, mod=mod, unicode="", pad=True) for kind in (pygame.KEYDOWN, pygame.KEYUP)
    ]


class Gamepad:
    """Tracks the connected gamepads, and repeats the directions that are held."""

    def __init__(self) -> None:
        self.held: dict[tuple[str, int], int] = {}  # This maps each held button or axis to its key.
        self._open: list[controller.Controller] = []  # SDL reports only gamepads that are kept open.
        self._wait = 0.0

    def listen(self) -> None:
        """Ask SDL to report every gamepad that is plugged in, now or later."""
        with suppress(pygame.error):
            controller.init()

    def close(self) -> None:
        self._open.clear()
        controller.quit()
        pygame.joystick.quit()

    def keys(self, event: pygame.Event) -> list[pygame.Event]:
        """Return the key events that a gamepad event stands for. Any other event is returned unchanged."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):
                self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self.held.clear()
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self.held.pop(("button", event.button), None)
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in _BUTTONS:
            back = event.button == pygame.CONTROLLER_BUTTON_LEFTSHOULDER
            return self._push(
                ("button", event.button), _BUTTONS[event.button], pygame.KMOD_SHIFT if back else 0
            )
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            source, key = ("axis", event.axis), _AXES[event.axis][event.value > 0]
            if abs(event.value) > _PUSHED and self.held.get(source) != key:
                return self._push(source, key)
            if abs(event.value) < _RELEASED:
                self.held.pop(source, None)
        else:
            return [event]
        return []

    def _push(self, source: tuple[str, int], key: int, mod: int = 0) -> list[pygame.Event]:
        if key in _REPEATING:
            self.held[source], self._wait = key, _DELAY
        return _press(key, mod)

    def repeats(self, seconds: float) -> list[pygame.Event]:
        self._wait -= seconds
        if not self.held or self._wait > 0:
            return []
        self._wait = _REPEAT
        return _press([*self.held.values()][-1])
