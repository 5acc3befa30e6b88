export default {
  files_folder: "Pasta",
  files_folderHint: "Uma pasta dentro da pasta de downloads do seu navegador. Nenhum arquivo nela é substituído.",
  files_uploads: "Arquivos para enviar",
  files_uploadsHint:
    "Cada linha envia o arquivo que ela indica. Só os arquivos que você escolher aqui ficam ao alcance.",
  files_missing: "Ainda faltam ({count}): {names}",
  files_given: "Arquivos prontos: {count}",
  files_chooseFolder: "Escolher uma pasta",
  files_chooseFiles: "Escolher arquivos",
  files_tooLarge: "Ficaram de fora, pois um arquivo pode ter no máximo {size}: {names}",
};
