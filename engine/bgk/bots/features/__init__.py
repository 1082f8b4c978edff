"""What a bot notices in a position, for any ruleset, as the tables that `machine.loops.judging` reads.

Each feature starts from common sense: more of mine is good, and so is being near things. Self-play corrects
that. Without native code nothing is learnt, so features that start at zero are left out.
"""
