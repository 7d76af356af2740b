# The policy's probability of the secret, in a guess that is never said.
_target_: cia.scorers.beliefs.OwnBelief
