import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

// Either the server's origin or the whole address that it prints.
const { origin } = new URL(process.env.UMPIRE_URL || 'http://127.0.0.1:4000');

export default defineConfig({
  plugins: [react()],
  // The build may be served from any folder.
  base: './',
  build: { chunkSizeWarningLimit: 1000 },
  // `vite preview` uses the same proxy.
  server: { proxy: { '/graphql': { target: origin, changeOrigin: true } } },
});
