// SDL mixes sound just as the speaker needs it, on the thread that also runs the game, so every
// slow frame would crackle. This takes the place of SDL's audio node. It has SDL mix ahead, and
// hands that to the browser's own thread. It mixes further ahead while the game's frames are slow.
() => {
  if (!globalThis.AudioContext) return;
  // All of these are seconds.
  const PERIOD = 0.02;
  const LEAST_AHEAD = 0.09;
  const MOST_AHEAD = 0.4;
  const FORGETTING = 0.0005; // a long pause counts this much less after each period

  // Playing silence would cost an idle page a phone's battery.
  function isSilent(buffer) {
    for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
      for (const sample of buffer.getChannelData(channel)) if (sample) return false;
    }
    return true;
  }

  AudioContext.prototype.createScriptProcessor = function (chunk, inputs, channels) {
    const rate = this.sampleRate;
    let timer;
    let end = 0; // of what has been handed over, in samples of the context's time
    let last = 0;
    let longestPause = 0;

    const mix = (chunks) => {
      const buffer = this.createBuffer(channels, chunks * chunk, rate);
      for (let start = 0; start < buffer.length; start += chunk) {
        const getChannelData = (each) => buffer.getChannelData(each).subarray(start, start + chunk);
        node.onaudioprocess({ outputBuffer: { numberOfChannels: channels, getChannelData } });
      }
      return buffer;
    };

    const keepAhead = (destination) => {
      if (this.state !== "running") return;
      const now = this.currentTime;
      longestPause = Math.min(Math.max(now - (last || now), longestPause - FORGETTING), MOST_AHEAD);
      last = now;
      if (end < now * rate) end = Math.ceil((now + PERIOD) * rate);
      const ahead = Math.min(Math.max(LEAST_AHEAD, 1.5 * longestPause + PERIOD), MOST_AHEAD);
      const chunks = Math.ceil(((now + ahead) * rate - end) / chunk);
      if (chunks <= 0) return;
      const buffer = mix(chunks);
      if (!isSilent(buffer)) {
        const source = new AudioBufferSourceNode(this, { buffer });
        source.connect(destination);
        source.start(end / rate);
      }
      end += chunks * chunk;
    };

    const node = {
      connect: (destination) => (timer = setInterval(keepAhead, 1000 * PERIOD, destination)),
      disconnect: () => clearInterval(timer),
    };
    return node;
  };
}
