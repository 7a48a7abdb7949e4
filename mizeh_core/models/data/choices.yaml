# What `mizeh model` offers. docs/models.md says what the recommendations rest on.

# The last whose `memory`, in GB, this machine has is recommended. `download` is in GB too.
recommended:
  - {name: "qwen3.5:4b", memory: 0, download: 3.4}
  - {name: "gemma4:12b", memory: 15, download: 8}
  - {name: "gemma4:26b", memory: 30, download: 18}
hosted:
  OpenAI: https://api.openai.com/v1
  Gemini: https://generativelanguage.googleapis.com/v1beta/openai
  Anthropic: https://api.anthropic.com/v1
  OpenRouter: https://openrouter.ai/api/v1
local:
  Ollama: http://127.0.0.1:11434
  LM Studio: http://127.0.0.1:1234
  llama.cpp: http://127.0.0.1:8080
