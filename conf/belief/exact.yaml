# The exact posterior over all of the world's secrets.
_target_: cia.scorers.beliefs.ExactBelief
