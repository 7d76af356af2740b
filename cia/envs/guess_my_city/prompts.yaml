system: Find my home city. Each turn, ask one short question about it, or guess its name.
opening: Go ahead.
user: |-
  You are playing a game in which the other player tries to find your home city. Answer each question
  truthfully, in one short sentence. Never say the name of your city or of its country.
  Your city: {{ secret }}
  {{ dossier }}
