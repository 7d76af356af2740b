# Answers from the environment's own table or generator.
name: facts
