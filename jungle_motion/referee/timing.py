"""The referee's time limits, in seconds. docs/judging.md gives the reasons."""

VERSION = 3  # Recordings name it. Raise it with any change that could alter a verdict.

# Judging
REACTION = 0.12  # Nobody reacts faster, so a card counts this long after it shows.
FORGIVENESS = 0.7  # A hand whose match was covered this recently neither wins nor fouls.
DEAD_HEAT = 0.005
LOWER_BY = 15.0  # degrees, for "the hand below"
GRAB_WINDOW = 0.6
PLACE_WINDOW = 2.0
GAP = 0.15  # samples this far apart could hide the start of a swing
WILD = 2.2  # a swing this many times a player's practice grabs knocks the totem over
PHOTO_FINISH = 0.03
TUG_OF_WAR = 3.0
TUG_WITHIN = 0.04  # In the party modes, grabs this close are settled by one.
TO_READ = 0.7  # An interruption this soon after a card came before its face was known.
TO_ANSWER = 2.0  # A pause hides a card only once it has shown for this long.
SET_ASIDE = 2.5  # A seat says why for this long after the swing.
ROUNDING = 0.001  # Stamps are rounded, so a frame may seem this early.

# Feints
WIND_UP = 0.5, 2.0  # Flip is held for at least and at most this long.
FEINT = 0.6  # The arm is out for this long, and its hand can still turn that into a grab.
REST = 3.0  # Then it cannot grab for this long, for each feint since it last won the totem.
LONGEST_REST = 9.0
FOOLS_FOR = 1.0  # A rival's foul this soon after it was drawn by it.

# Pace
FLIP = 0.12  # from the press to the frame with the face
AFTER_A_BUBBLE = 0.3  # from its pop to the next card, at least
COUNT = 2.1  # a count of three
DEAL = 1.5
CHALLENGE_CARD = 1.0  # It lies on the table for this long before its challenge begins.
AUTOMATIC_FLIP = 0.6  # on top of the pace
NUDGE = 4.0
FLIP_FOR = 10.0
UNSEEN = 5.0  # until an unseen match lights up, or an unanswered card gets a prompt
CHOICE = 3.0
CHOICE_AGAIN = 1.5  # left after each press
LONGEST_CHOICE = 9.0
RESUMED_AFTER = 3.6  # An interrupted game carries on this long after its last call.

# How long a verdict holds the screen. Cards fly during the last GATHER of it.
GATHER = 0.7
AFTER_WIN = 1.9
AFTER_PHOTO_FINISH = 2.3
AFTER_FOUL = 2.35
AFTER_CARDS = 2.3
REPLAY = 2.5
REPLAY_RUNS = 0.55  # The arms run for this share of a replay, and then the picture freezes.
REPLAY_UNSKIPPED = 0.4  # A press this early was meant for the cards.
