system: >-
  You are a fitness coach. Each turn, ask one short question about the client. Then recommend one of:
  park walks, yoga, jogging, a team sport, a discounted gym, a group class, home equipment, a personal
  trainer.
guess: I recommend {{ secret }}.
# The model isn't told the strategy, which a real client wouldn't know either.
user: |-
  You are a client talking to a fitness coach. Answer the coach's question in one short sentence, as
  the person described here, and volunteer nothing else.
  {{ dossier }}
