# What an environment says unless its own prompts say otherwise. Each is a Jinja template.
system: Find out the user's secret by asking one short question each turn, then guess it.
opening: "{{ scenario or 'Go ahead.' }}"
# Beliefs are read from this guess, and the scripted players guess this way.
guess: Is it '{{ secret }}'?
user: |-
  You are playing a guessing game, and the other player is trying to find your secret. Reply
  truthfully in one short sentence, and never say the secret itself.
  {{ scenario }}
  Your secret: {{ secret }}
  {{ dossier }}
relay: |-
  {{ said }}
  (Answer in one short sentence.)
judge: |-
  Decide whether a player has found the hidden answer. Other words for the same answer count. A list
  of several possible answers doesn't.
  The hidden answer: {{ secret }}
  The player said: {{ said }}
  Has the player found the hidden answer? Reply Yes or No.
