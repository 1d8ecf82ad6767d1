// Gives `use` a view of a Python buffer, which is good only during the call.
export function viewing(buffer, type, use) {
  const view = buffer.getBuffer(type);
  try {
    return use(view.data);
  } finally {
    view.release();
  }
}
