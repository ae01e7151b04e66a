// The sound's worker: a Python of its own, which runs web/synthesis.py. It answers each job with samples.

import { copyOf, startPython } from "./python.js";

/** @type {any} */
let synthesis;

addEventListener("message", async ({ data: job }) => {
  if (job.parts) {
    synthesis = (await startPython(job.parts)).pyimport("smithereens.web.synthesis");
    postMessage([]);
    return;
  }
  const made = job.cue ? synthesis.takes(job.cue) : synthesis.next_beat(job.song, job.extras);
  const channels = [];
  for (const samples of made) {
    channels.push(new Float32Array(copyOf(samples).buffer));
  }
  made.destroy();
  postMessage(channels, { transfer: channels.map((channel) => channel.buffer) });
});
