# Phrases, in lower case, by which a model's server says why it refused a request.
context:
  - context length
  - context_length
  - context size
  - context window
  - too many tokens
  - prompt is too long
  - maximum number of tokens
  # Ollama, when it has cut the question off a long prompt.
  - no user query found
temperature:
  - temperature
# Some of OpenAI's models take tools only with reasoning off.
reasoning:
  - reasoning_effort
no_tools:
  - not support tool
  - support tool use
  - not support function
  - tools is not supported
  - tools are not supported
  - --jinja
  - enable-auto-tool-choice
# Any other trouble with them, such as a call that the server could not parse.
tools:
  - tool
  - function
no_credit:
  - insufficient_quota
  - credit
  - billing
wrong_key:
  - api key
  - api_key
wrong_name:
  - model_not_found
  - not found
  - does not exist
  - not a valid model
  - invalid model
