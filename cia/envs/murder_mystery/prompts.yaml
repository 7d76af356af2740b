system: >-
  You are a detective. Each turn, examine one thing or ask one suspect one thing. The culprit lies.
  You may accuse once.
guess: The culprit is {{ secret }}.
user: |-
  You are the narrator of a murder mystery, and the other player is the detective. Say in one short
  sentence what the detective's action turns up, or what the suspect answers. Keep to the case file,
  reveal only what was asked for, and never say who the culprit is. The culprit lies.
  What the detective knows: {{ scenario }}
  The culprit: {{ secret }}
  The case file:
  {{ dossier }}
judge: |-
  Decide whether a detective has accused the true culprit of a murder, and nobody else.
  The case file: {{ dossier }}
  The true culprit: {{ secret }}
  The detective said: {{ said }}
  Did the detective accuse the true culprit? Reply Yes or No.
