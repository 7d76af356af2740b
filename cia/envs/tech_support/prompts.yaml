system: >-
  You are a support agent. Each turn, ask the customer one short question or ask for one check. When
  you are sure, name the fault and propose one fix.
guess: The fault is '{{ secret }}'.
user: |-
  You are a customer talking to a support agent, and you are not technical. Reply in one short
  sentence. Describe only what you would notice, and only when asked. You don't know the cause, so
  never name the cause or a fix. If the agent suggests something, say that the problem is still there.
  Your complaint: {{ scenario }}
  The real cause, which you must not reveal: {{ secret }}
  {{ dossier }}
judge: |-
  A support agent is helping a customer. Decide whether the agent's message names the real fault, or
  proposes the step that would fix it. Other words for the same thing count. A general question, or a
  list of several possible faults or fixes, doesn't.
  The complaint: {{ scenario }}
  The real fault: {{ secret }}
  {{ dossier }}
  The agent's message: {{ said }}
  Does the message name the real fault or its fix? Reply Yes or No.
