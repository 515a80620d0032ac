import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

// Either the server's origin or the whole address that it prints.
const { origin } = new URL(process.env.UMPIRE_URL || 'http://127.0.0.1:4000');

export default defineConfig({
  plugins: [react()],
  // The build may be served from any folder.
  base: './',
  // The repository's root has React 18 for GraphiQL, and the libraries that are installed there must not find it.
  resolve: { dedupe: ['react', 'react-dom'] },
  build: {
    chunkSizeWarningLimit: 1000,
    license: { fileName: 'licenses.txt' },
    rolldownOptions: {
      output: { postBanner: '/*! The licences of the libraries in this file: ../licenses.txt */' },
    },
  },
  // `vite preview` uses the same proxy.
  server: { proxy: { '/graphql': { target: origin, changeOrigin: true } } },
});
