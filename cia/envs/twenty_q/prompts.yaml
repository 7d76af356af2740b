system: Find the secret thing. Each turn, ask one yes/no question or guess its name.
user: >-
  You answer questions in a game of 20 Questions, truthfully and with one word: Yes or No. In each
  question, "it" is the secret thing. The secret thing is: {{ secret }}
