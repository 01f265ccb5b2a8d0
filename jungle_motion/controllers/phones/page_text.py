"""All that the phone's page says. Each phone picks its own language from these."""

from jungle_motion.animals import Animal
from jungle_motion.language import LANGUAGES, N_, translate

_TEXTS = {
    **{animal.value: animal.value for animal in Animal},
    # Buttons
    "flip": N_("Flip"),
    "grab": N_("Grab"),
    "pause": N_("Pause"),
    "menu": N_("Menu"),
    "back": N_("Back"),
    "up": N_("Up"),
    "down": N_("Down"),
    "left": N_("Left"),
    "right": N_("Right"),
    "swing": N_("Swing instead"),
    "tap": N_("Tap instead"),
    "goOn": N_("Go on to swing"),
    "start": N_("Start swinging"),
    "keepTapping": N_("Keep tapping"),
    "gotIt": N_("Got it"),
    "playHere": N_("Play here"),
    # The seat
    "welcome": N_("Welcome!"),
    "cardLeft": N_("card left"),
    "cardsLeft": N_("cards left"),
    "swingToGrab": N_("Swing to grab"),
    "sitDown": N_("Press Flip to take a seat"),
    "host": N_("You are the host"),
    "poor": N_("Weak Wi-Fi: move nearer the router"),
    # The name
    "addName": N_("Add your name"),
    "changeName": N_("Change name"),
    "nameTitle": N_("What is your name?"),
    "nameText": N_("It keeps your level and your records from one evening to the next."),
    "nameDone": N_("That's me"),
    "notSent": N_("That did not go through. Wait a little, and try again."),
    # Swinging
    "warningTitle": N_("Your browser will warn you"),
    "warningText": N_(
        "Motion needs a secure page, and this one comes from the game's own computer, "
        "which your browser does not know."
    ),
    "notPrivate": N_("Connection not private"),
    "details": N_("Advanced, or Show Details"),
    "proceed": N_("Proceed, or visit this website"),
    "safetyTitle": N_("Hold on tight!"),
    "safetyText": N_("A phone has no strap. A flick of the wrist is enough."),
    "refused": N_(
        "Motion was refused, so tap to grab. To be asked again, close the browser fully."
    ),
    "absent": N_("This browser gives no motion, so tap to grab."),
    "slow": N_("This phone's motion is too slow to be fair, so tap to grab."),
    # The link
    "joiningTitle": N_("Joining…"),
    "joiningText": N_("Looking for the game."),
    "searchingTitle": N_("Where is the game?"),
    "searchingText": N_("Check the Wi-Fi, and that the game is open. This page keeps trying."),
    "keptText": N_("Stay on the same Wi-Fi. Your seat is kept, and this page keeps trying."),
    "closedTitle": N_("The game has closed"),
    "closedText": N_("Or the host has turned phones off. Thank you for playing!"),
    "movedTitle": N_("The game has changed network"),
    "movedText": N_("Scan the code on the TV again."),
    "removedTitle": N_("The host has removed this phone"),
    "removedText": N_("Only the host can let it back in, under Phones on the TV."),
    "noCodeTitle": N_("What is the code?"),
    "wrongCodeTitle": N_("That is not the code on the TV"),
    "codeText": N_("Scan the code, or type the 8 characters that end the address on the TV."),
    "code": N_("Code"),
    "join": N_("Join the game"),
    "fullTitle": N_("There are too many phones"),
    "fullText": N_("You will be let in as soon as another phone leaves."),
    "replacedTitle": N_("Open in another tab"),
    "replacedText": N_("A phone can play in only one tab at a time."),
}


def texts() -> dict[str, dict[str, str]]:
    return {
        language: {key: translate(text, language) for key, text in _TEXTS.items()}
        for language in LANGUAGES
    }
