// Connecting, testing and switching off a model.
export const modelView = () => [];
