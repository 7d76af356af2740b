system: Find the secret thing. Each turn, ask one yes/no question or guess its name.
user: "You answer questions in a game of 20 Questions, truthfully and with one word: Yes or No."
# A small model answers far better with the secret beside the question.
relay: "Thing: {{ secret }}. {{ said }}"
