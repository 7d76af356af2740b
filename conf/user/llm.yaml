# A chat model answers. config.yaml has its settings.
name: llm
