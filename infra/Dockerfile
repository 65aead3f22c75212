# One image for every process, so that a node pulls it once and all of them are the same release.
# Build it from the repository's root: docker build -f infra/Dockerfile -t scamsieve .
FROM node:24-bookworm-slim AS build
# For reading Russian screenshots. The other languages come from npm.
RUN apt-get update && apt-get install -y --no-install-recommends tesseract-ocr-rus
WORKDIR /source
COPY . .
RUN npm run prepare
RUN npm ci --omit=dev --workspaces=false --ignore-scripts && mkdir empty

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/package.json /source/LICENSE ./
COPY --from=build /source/dist dist
# A new volume takes its owner from the folder that it is mounted on.
COPY --from=build --chown=1000:1000 /source/empty data
COPY --from=build --chown=1000:1000 /source/empty secrets
RUN mkdir bin && ln -s ../dist/cli/bin/scamsieve.js bin/scamsieve
ENV PATH=/app/bin:$PATH NODE_ENV=production HOST=0.0.0.0 DATA_DIR=/app/data
# Without a memory limit, Node would keep about 100 MB more for new objects.
ENV NODE_OPTIONS=--max-semi-space-size=8
USER 1000:1000
EXPOSE 3000
ENTRYPOINT ["scamsieve"]
CMD ["serve"]
