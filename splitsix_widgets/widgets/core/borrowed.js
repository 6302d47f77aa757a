// Stands in for a widget's script when another widget on the page has brought the same one.
async function render(view) {
  while (!window.splitsixScripts?.[SCRIPT_NAME]) {
    await new Promise((resolve) => addEventListener("sx-script", resolve, { once: true }));
  }
  return window.splitsixScripts[SCRIPT_NAME](view);
}

export default { render };
