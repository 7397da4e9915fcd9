"""A rough name for a browser, by which its owner can tell it from her others."""

from flask import request

from webapp.language import say

# Most browsers also name those that they descend from, so the particular ones come first.
_BROWSERS = {
    "Edg": "Edge",
    "OPR": "Opera",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "CriOS": "Chrome",
    "Chrome": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "ChromeOS",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "Linux": "Linux",
}
_SEPARATOR = " on "
"""Part of the stored format, which is the same in every language."""


def this_device() -> str:
    """As it is stored, such as "Firefox on Windows". Nothing else of the User-Agent is kept."""
    browser, system = (
        next((name for sign, name in names.items() if sign in request.user_agent.string), "")
        for names in (_BROWSERS, _SYSTEMS)
    )
    return _SEPARATOR.join(filter(None, (browser, system)))


def device_name(stored: str) -> str:
    """What `this_device` gave, as the reader sees it."""
    browser, _, system = stored.partition(_SEPARATOR)
    if system:
        return say("{browser} on {system}", browser=browser, system=system)
    return stored or say("Unknown browser")
