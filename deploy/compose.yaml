# Mizeh beside WAHA. docs/whatsapp.md says what goes in .env; any other MIZEH_ setting can go there too.
name: mizeh
services:
  waha:
    # 2026.7.1 or later: earlier releases lose events. `latest` is for x86: on Arm, set WAHA_TAG=arm in .env.
    image: devlikeapro/waha:${WAHA_TAG:-latest}
    restart: unless-stopped
    ports: ["127.0.0.1:3000:3000"]
    volumes: ["waha:/app/.sessions"]
    environment:
      WAHA_API_KEY: ${WAHA_KEY:?}
      WAHA_DASHBOARD_USERNAME: admin
      WAHA_DASHBOARD_PASSWORD: ${WAHA_PASSWORD:?}
      WHATSAPP_DEFAULT_ENGINE: GOWS
      WHATSAPP_HOOK_URL: http://mizeh:8765/webhooks/waha
      WHATSAPP_HOOK_EVENTS: message.any,message.edited,message.revoked,session.status
      WHATSAPP_HOOK_HMAC_KEY: ${WAHA_SECRET:?}
      WHATSAPP_DOWNLOAD_MEDIA: "false"
      # While a linked device shows as online, the phone gets no notifications.
      WAHA_PRESENCE_AUTO_ONLINE: "False"
  mizeh:
    build: ..
    restart: unless-stopped
    ports: ["127.0.0.1:8765:8765"]
    volumes: ["data:/data", "cache:/cache"]
    env_file: .env
    environment:
      MIZEH_TIMEZONE: ${MIZEH_TIMEZONE:?}
      MIZEH_WAHA_URL: http://waha:3000
      MIZEH_WAHA_KEY: ${WAHA_KEY:?}
      MIZEH_WAHA_SECRET: ${WAHA_SECRET:?}
volumes:
  waha:
  data:
  cache:
