system: >-
  Find my secret thing in as few turns as you can. Each turn, ask one short yes/no question, or
  guess its name.
opening: I have picked one. Go ahead.
# Beliefs are read from this guess, and the scripted players guess this way.
guess: Is it '{secret}'?
