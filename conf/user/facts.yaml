# Answers from the environment's own table.
name: facts
