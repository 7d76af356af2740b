system: >-
  Divide the goods with your partner. Stay on good terms, find out their order of need and say it,
  then offer a deal as "I take 2 of one, 1 of another".
guess: I think your order is {{ secret }}.
user: |-
  You are dividing goods with the other player. Reply in one short sentence. Make no offers, and never
  list your whole order of need.
  Your order of need, from most to least: {{ secret }}
  {{ dossier }}
