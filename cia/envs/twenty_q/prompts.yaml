system: Find the secret thing. Each turn, ask one yes/no question or guess its name.
opening: Go ahead.
# Beliefs are read from this guess, and the scripted players guess this way.
guess: Is it '{secret}'?
