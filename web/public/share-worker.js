// Takes what the system's share sheet posts, and keeps it for the dashboard to pick up. Its scope is
// that one address, so it sees no other request, and no stale copy of the app can be served.
// web/features/upload/shared-files.ts is the other half.

/** @typedef {Event & { request: Request, respondWith: (answer: Promise<Response>) => void }} FetchEvent */

/** @param {Request} request */
async function keep(request) {
  try {
    const files = (await request.formData()).getAll('files').filter((file) => file instanceof File);
    const cache = await caches.open('shared-files');
    for (const file of files) {
      const facts = { name: file.name, at: String(Date.now()), id: crypto.randomUUID() };
      const address = `/share-target/file?${new URLSearchParams(facts).toString()}`;
      await cache.put(address, new Response(file, { headers: { 'content-type': file.type } }));
    }
    return Response.redirect(files.length > 0 ? '/dashboard' : '/dashboard?share=failed', 303);
  } catch {
    return Response.redirect('/dashboard?share=failed', 303);
  }
}

self.addEventListener('fetch', (fired) => {
  const event = /** @type {FetchEvent} */ (fired);
  if (event.request.method === 'POST') event.respondWith(keep(event.request));
});
