import { KernelSocket } from "./kernel_socket.js";
import { followWidgets } from "./models.js";
import { watchKernel } from "./trouble.js";
import { viewOf } from "./views.js";

const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data").text);

const staying = new AbortController();
function endKernel() {
  dispatchEvent(new Event("sx-leaving")); // widgets send what is still being typed
  staying.abort();
  navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`);
}

// The first frees this place before a reload asks for one. Phones send only the second.
for (const leaving of ["beforeunload", "pagehide"])
  addEventListener(leaving, endKernel, { signal: staying.signal });

const kernelUrl = `${baseUrl}api/kernels/${kernelId}`;
const socket = new KernelSocket(kernelUrl);
watchKernel(kernelUrl, socket, staying.signal);
const find = await followWidgets(socket);
for (const place of document.querySelectorAll("[data-model]")) {
  place.append(viewOf(place.dataset.model, find).el);
}
