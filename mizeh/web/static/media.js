// A photo or a voice note in its message.
export const mediaOf = () => null;
