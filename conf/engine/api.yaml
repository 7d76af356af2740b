# For cia eval: policy= names a model behind an OpenAI-compatible API.
url: null
key_env: OPENAI_API_KEY  # the variable that holds the key
extra_body: null  # more fields for each request
