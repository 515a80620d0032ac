FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
COPY web/package.json web/
RUN npm ci --ignore-scripts
COPY tsconfig.json ./
COPY scripts scripts
COPY pages pages
COPY examples/operations examples/operations
COPY web web
COPY src src
RUN npm run build && npm ci --omit=dev --workspaces=false --ignore-scripts

FROM node:24-slim
WORKDIR /app
ENV NODE_ENV=production HOST=0.0.0.0
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/assets assets
COPY examples/operations examples/operations
USER node
EXPOSE 4000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 4000}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
CMD ["node", "dist/cli/main.js"]
