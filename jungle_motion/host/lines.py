"""Everything that the totem can say. After changing a line, run scripts/voice.py."""

from enum import Enum, unique

from jungle_motion.animals import Animal
from jungle_motion.language import N_, _


@unique
class Line(Enum):
    """Its value is its English text, and its name in small letters names its sound."""

    # Welcome, and the rule
    WELCOME = N_("Welcome to the jungle! I am the totem. Please grab me gently.")
    HOW_TO_JOIN = N_("Press a button to take a seat.")
    HOW_QUICK = N_("How quick are you? Choose a picture.")
    HOW_TO_SWING_SAFELY = N_("Put the strap on, and leave room for your arms.")
    HOW_TO_PLAY_ALONE = N_("All alone? Press again to play against a robot.")
    HOW_TO_BE_READY = N_("Press your button again when you are ready.")
    RULE_FLIP = N_("When the sun shines on you, flip a card.")
    RULE_GRAB = N_("Same shape as someone else? Grab me, quick!")
    RULE_SWING = N_("To grab me, give your hand a quick swing.")
    RULE_BUTTON = N_("To grab me, press your other button.")
    RULE_COLOURS = N_("The colours do not matter. Only the shapes.")
    RULE_GOAL = N_("The first one with no cards left wins.")
    RULE_BUBBLE = N_("See a bubble? Wait for it to pop before you grab.")
    RULE_FEINT = N_("You can pretend to grab me, and trick your friends.")
    TUG_HOW = N_("Tug of war! Shake or tap, fast!")

    # The tutorial
    TEACH_WATCH = N_("Watch me first.")
    TEACH_YOUR_TURN = N_("Now you try!")
    TEACH_FLIP = N_("Your turn. Flip a card!")
    TEACH_GRAB = N_("The same shape! Grab me!")
    TEACH_SAME_COLOUR = N_("The same colour! Grab me!")
    TEACH_LOSER_TAKES = N_("The slower one takes the cards.")
    TEACH_NEXT_DUEL = N_("Who is next? Keep your eyes open.")
    TEACH_LOOK_CLOSELY = N_("Look closely. Some shapes are sneaky.")
    TEACH_HOLD_STILL = N_("Nearly the same is not the same. Keep still!")
    TEACH_WELL_HELD = N_("Well done! You did not fall for it.")
    TEACH_FOUL = N_("Grab at the wrong time, and you take all the cards.")
    TEACH_SPECIAL = N_("Some cards are special.")
    TEACH_POT = N_("I keep those cards for the next loser.")
    TEACH_POT_TAKEN = N_("The loser takes my cards as well.")
    TEACH_AGAIN = N_("Never mind. Let's try that again.")
    TEACH_WELL_DONE = N_("That's it! Well done!")
    TEACH_DONE = N_("Now you know everything. Let's play!")

    # Each special card, the first time
    CARD_IN = N_("Arrows pointing in: everybody grab me!")
    CARD_OUT = N_("Arrows pointing out: all the cards flip together!")
    CARD_COLOUR = N_("Forget the shapes. Now, match the colours!")
    CARD_HANDS = N_("Hands on my head! Press your flip button!")
    CARD_PASS = N_("Now you play with the card next door.")
    CARD_FREEZE = N_("It's snowing! No grabbing until the snow is gone.")
    CARD_REVERSE = N_("Now we go the other way round.")
    CARD_CHAMELEON = N_("The chameleon matches every blue card.")
    CARD_THREE_COLOURS = N_("When all three cards are one colour, everybody grabs.")

    # The challenges: a word of command, how to play, and a remark on losing
    FREEZE = N_("Freeze!")
    FREEZE_HOW = N_("Dance while the drums play. When they stop, keep still!")
    FREEZE_LOST = N_("Statues don't wiggle. Have a mango!")
    SHAKE = N_("Shake!")
    SHAKE_HOW = N_("Shake the tree, but stop for the wasps!")
    SHAKE_LOST = N_("No coconut cake for you tonight.")
    BALANCE = N_("Balance!")
    BALANCE_HOW = N_("Tilt left and right, and don't let me fall!")
    BALANCE_LOST = N_("Careful! I am older than your grandma.")
    DRAW = N_("Draw!")
    DRAW_HOW = N_("Only grab me at the real signal!")
    DRAW_LOST = N_("In this jungle, timing is everything.")
    ECHO = N_("Echo!")
    ECHO_HOW = N_("Listen to the parrot, then copy the beat.")
    ECHO_LOST = N_("What a lovely song. But not the right one.")
    PASS = N_("Pass!")
    PASS_HOW = N_("Pass the coconut before it goes bang!")
    PASS_LOST = N_("Can anybody smell burnt coconut?")
    LISTEN = N_("Listen!")
    LISTEN_HOW = N_("Answer your call, but not the parrot!")
    LISTEN_LOST = N_("Please hang up, and try again later.")

    # A game begins
    START_EYES = N_("Eyes on the cards, everyone!")
    START_GENTLE = N_("Here we go. Mind my nose, please.")
    START_CLEAN = N_("I hope you have all washed your hands.")

    # A dawdler
    DAWDLE_MONKEY = N_("Monkey, put down that banana. It's your turn!")
    DAWDLE_TIGER = N_("Tiger, your cat nap is over. It's your turn!")
    DAWDLE_ELEPHANT = N_("Elephant, did you forget? It's your turn!")
    DAWDLE_FROG = N_("Hop to it, Frog. It's your turn!")
    DAWDLE_TOUCAN = N_("Toucan, come down from that tree. It's your turn!")
    DAWDLE_PANDA = N_("Panda, stop chewing. It's your turn!")
    DAWDLE_HIPPO = N_("Hippo, get out of the bath. It's your turn!")
    DAWDLE_CROCODILE = N_("Make it snappy, Crocodile. It's your turn!")
    DAWDLE_MOSS = N_("Take your time. I will just grow some leaves.")
    DAWDLE_SNAIL = N_("A snail has just gone past. Flip a card!")

    # Fouls
    FOUL_HUG = N_("Did you just want a hug?")
    FOUL_HANDS = N_("That hand has a mind of its own.")
    FOUL_QUICK = N_("So keen, and so wrong!")
    LOOK_ALIKE_COUSINS = N_("Those two are only cousins.")
    LOOK_ALIKE_GLASSES = N_("Would you like to borrow my glasses?")
    NOT_YOUR_DUEL = N_("Excuse me, who invited you?")
    TOPPLED = N_("Who put the sky down there?")
    BUBBLE_BURST = N_("Bubble first, then grab!")
    FORGIVEN = N_("I saw nothing. Nothing at all.")
    THIRD_FOUL = N_("Your third foul! Is it a hobby?")
    THIRD_FOUL_SIT = N_("That's your third. Try sitting on your hands.")
    HUGE_FOUL_UNDER = N_("Hello? Is anybody under there?")
    HUGE_FOUL_BAG = N_("Would you like a bag for all those?")
    HUGE_FOUL_HOUSE = N_("You could build a house with those!")

    # Feints: who pretended, and then who fell for it
    FEINT_MONKEY = N_("Monkey was only pretending!")
    FEINT_TIGER = N_("Tiger was only pretending!")
    FEINT_ELEPHANT = N_("Elephant was only pretending!")
    FEINT_FROG = N_("Frog was only pretending!")
    FEINT_TOUCAN = N_("Toucan was only pretending!")
    FEINT_PANDA = N_("Panda was only pretending!")
    FEINT_HIPPO = N_("Hippo was only pretending!")
    FEINT_CROCODILE = N_("Crocodile was only pretending!")
    FOOLED_MONKEY = N_("And Monkey fell for it!")
    FOOLED_TIGER = N_("And Tiger fell for it!")
    FOOLED_ELEPHANT = N_("And Elephant fell for it!")
    FOOLED_FROG = N_("And Frog fell for it!")
    FOOLED_TOUCAN = N_("And Toucan fell right into the trap!")
    FOOLED_PANDA = N_("And Panda fell for it!")
    FOOLED_HIPPO = N_("And Hippo fell for it!")
    FOOLED_CROCODILE = N_("And Crocodile fell for it!")

    # Duels, and the race to have no cards
    PHOTO_FINISH_WHISKER = N_("That was won by a whisker!")
    PHOTO_FINISH_BLINK = N_("So close! I blinked and missed it.")
    TUG_WON = N_("I think I am a little taller now.")
    LIGHTNING = N_("Was that a hand, or lightning?")
    REVENGE_SWEET = N_("Revenge! Sweeter than a mango.")
    REVENGE_BACK = N_("Here, have your cards back!")
    STREAK_THREE = N_("That's the third in a row! Leave some for the others.")
    STREAK_FIVE = N_("Another one! Shall I just move in with you?")
    NEW_LEADER = N_("We have a new leader!")
    NEW_LEADER_CROWN = N_("That crown looks good on you.")
    COMEBACK = N_("From last to first! What a comeback!")
    LAST_CARD = N_("The last card! I can't look!")
    LAST_CARD_KNEES = N_("Last card! If I had knees, they would shake.")
    RECORD = N_("A new record! I will tell the parrots.")

    # The end
    WINNER_MONKEY = N_("Monkey wins! Bananas for everyone!")
    WINNER_TIGER = N_("Tiger wins! You have earned your stripes.")
    WINNER_ELEPHANT = N_("Elephant wins! We will never forget it.")
    WINNER_FROG = N_("Frog wins! Jump for joy!")
    WINNER_TOUCAN = N_("The toucan wins, with flying colours!")
    WINNER_PANDA = N_("Panda wins! It's there in black and white.")
    WINNER_HIPPO = N_("The hippo wins! What a big, splashy champion!")
    WINNER_CROCODILE = N_("Crocodile wins! Just look at that smile.")
    WINNER_AGAIN = N_("The same winner again! Somebody do something!")
    WINNERS = N_("You won together! Give each other a hug.")
    CUP_FINAL = N_("The final! The points count double!")
    CUP_WON = N_("The cup is yours! Please don't drink from it.")
    ONE_MORE = N_("One more? I have nowhere else to be.")
    ONE_MORE_BED = N_("One more game? I won't tell anyone.")

    # Rows of the menus, read aloud
    ROW_PLAY = N_("Start the game.")
    ROW_RESUME = N_("Go back to the last game.")
    ROW_ADD_A_BOT = N_("Add a robot player.")
    ROW_PHONES = N_("Play with a phone.")
    ROW_MODE = N_("Choose a way to play.")
    ROW_MORE = N_("More choices.")
    ROW_SEATS = N_("Change the seats.")
    ROW_CALIBRATE = N_("Measure your swing.")
    ROW_PEOPLE = N_("People and their records.")
    ROW_TUTORIAL = N_("Learn to play.")
    ROW_REPLAYS = N_("Watch old games.")
    ROW_SETTINGS = N_("Open the settings.")
    ROW_QUIT = N_("Hold the button to quit.")
    ROW_PLAY_ON = N_("Carry on playing.")
    ROW_INSTANT_REPLAY = N_("Watch that again.")
    ROW_CARD_GUIDE = N_("A guide to the cards.")
    ROW_UNDO = N_("Undo the last verdict.")
    ROW_LEAVE_GAME = N_("Stop this game.")
    ROW_REMATCH = N_("Play again.")
    ROW_BEST_MOMENTS = N_("Watch the best moments.")
    ROW_LOBBY = N_("Back to the lobby.")
    ROW_CARDS = N_("Choose the cards.")
    ROW_RULES = N_("Change the rules.")
    ROW_PACE = N_("Speed and fairness.")
    ROW_SCREEN_AND_SOUND = N_("The screen and the sound.")
    ROW_CONTROLLERS = N_("Check the controllers.")
    ROW_GAMEPADS = N_("Gamepad buttons.")
    ROW_KEYS = N_("Keyboard keys.")
    ROW_LANGUAGE = N_("Change the language.")
    ROW_SPEECH = N_("How loud I speak.")
    ROW_MUSIC = N_("How loud the music is.")
    ROW_EFFECTS = N_("How loud the other sounds are.")
    ROW_READ_MENUS = N_("I read the menus out loud.")
    ROW_FAMILY = N_("Family game. Anyone can win.")
    ROW_CLASSIC = N_("Classic game. No help for anyone.")
    ROW_LITTLE_ONES = N_("A gentle game for little ones.")
    ROW_CHAOS = N_("Chaos. Every card, very fast.")
    ROW_CUP = N_("The cup. Short games for points.")
    ROW_TEAMS = N_("Play in teams.")
    ROW_LADDER = N_("The ladder. Beat each rival in turn.")
    ROW_DRILL = N_("The drill. Train your eyes.")
    ROW_CUSTOM = N_("Play by your own rules.")
    ROW_CHALLENGES = N_("Nothing but challenges.")

    @property
    def id(self) -> str:
        return self.name.lower()

    @property
    def text(self) -> str:
        return _(self.value)


def about(animal: Animal, subject: str) -> Line:
    """The voice cannot say people's names, so some subjects have a line for each animal."""
    return Line[f"{subject}_{animal.name}"]
