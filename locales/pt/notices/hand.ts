export default {
  notice_handNoPage: "Abra primeiro o site em uma aba.",
  notice_handPageClosed: "O navegador não permite extensões nesta página. Vá ao site e tente de novo.",
  notice_handRecording: "Há uma gravação em andamento. Pressione primeiro Concluir na barra dela.",
  notice_handTabTaken: "Uma tarefa está usando esta aba. Pare-a primeiro, ou grave em outra aba.",
};
