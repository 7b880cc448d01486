// The sandbox's frame. It only starts the worker, which inherits its policy and ends with it.
onmessage = ({ source, data, ports: [calls, errors] }) => {
  if (source !== parent) return;
  self.worker = new Worker(data, { type: "module" });
  worker.onerror = (event) => {
    event.preventDefault();
    errors.postMessage(null);
  };
  worker.postMessage(null, [calls]);
};
