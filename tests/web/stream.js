// Runs before the page's own scripts and stands between them and the stream, since Playwright can
// intercept only whole answers.

window.stream = {
  open: 0,
  mostOpen: 0,
  heartbeat: Infinity,
  text: "",
  isHeld: false,
  extraEvent: null,
};
{
  const [ask, changes] = [fetch, new EventTarget()];

  stream.release = () => {
    stream.isHeld = false;
    changes.dispatchEvent(new Event("release"));
  };

  function withExtraEvent(message) {
    const [head, data] = message.split("data: ");
    const room = data && JSON.parse(data);
    if (!stream.extraEvent || !room?.events?.length) return message;
    room.events.push({ ...stream.extraEvent, cursor: room.cursor });
    stream.extraEvent = null;
    return `${head}data: ${JSON.stringify(room)}`;
  }

  async function relay(response, page, heartbeat) {
    let rest = "";
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
      if (stream.isHeld) await new Promise((go) => changes.addEventListener("release", go));
      const messages = (rest + text).split("\n\n");
      rest = messages.pop();
      for (const message of messages) {
        page.enqueue(new TextEncoder().encode(`${withExtraEvent(message)}\n\n`));
        stream.text += message;
        stream.heartbeat = heartbeat;
      }
    }
    page.close();
  }

  window.fetch = async (url, init) => {
    if (!url.startsWith("/v1/stream")) return ask(url, init);
    stream.mostOpen = Math.max(stream.mostOpen, ++stream.open);
    init.signal.addEventListener("abort", () => stream.open--);
    const response = await ask(url, init);
    if (!response.ok) return response;
    const heartbeat = Number(new URL(url, location).searchParams.get("heartbeat"));
    const start = (page) => {
      init.signal.addEventListener("abort", () => page.error(init.signal.reason));
      relay(response, page, heartbeat).catch((error) => page.error(error));
    };
    return new Response(new ReadableStream({ start }));
  };
}
