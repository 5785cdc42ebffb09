# A store that is down, full or older than the others.
reason:
  no_recognition_worker:
    en: "No recognition worker answers: start `fairy worker --recognition`"
    zh: 没有识别 worker 响应：请启动 `fairy worker --recognition`
  restored:
    en: Fairy was restored from a backup
    zh: Fairy 是从备份恢复的
  home_is_a_copy:
    en: Fairy's home is a copy
    zh: Fairy 的主目录是一份副本
  older_postgres:
    en: PostgreSQL has lost what it had recorded
    zh: PostgreSQL 丢失了已记录的内容
  older_temporal:
    en: Temporal has lost what it had recorded
    zh: Temporal 丢失了已记录的内容
  older_artifacts:
    en: The artifact store has lost what it had recorded
    zh: 文件存储丢失了已记录的内容
  key_replaced:
    en: The secret key was replaced
    zh: 密钥已被更换
  may_have_done_more:
    en: 'The task may already have done more than it remembers: look at the phone, then resume or cancel it'
    zh: 任务实际完成的操作可能多于它的记录：请查看手机，然后继续或取消任务
  home_not_writable:
    en: The worker's home could not be written to
    zh: 无法写入工作进程的主目录
  disk_full:
    en: The disk of {path} has under {least:number} MB free. Fairy goes on once it has more
    zh: '{path} 所在磁盘的可用空间不足 {least} MB。空间充足后 Fairy 会自动继续'
  postgres_disk_full:
    en: 'PostgreSQL''s disk is full: make room, and try again'
    zh: PostgreSQL 的磁盘已满：请腾出空间后重试
  temporal_down:
    en: Temporal cannot be reached. Fairy goes on once it is back
    zh: 无法连接 Temporal。恢复后 Fairy 会自动继续
  artifacts_fail_tls:
    en: The artifact store at {url:word} fails TLS ({cause:text}). Check FAIRY_S3_URL and FAIRY_TLS_CA
    zh: 与位于 {url} 的文件存储建立 TLS 连接失败（{cause}）。请检查 FAIRY_S3_URL 和 FAIRY_TLS_CA
  postgres_fails_tls:
    en: PostgreSQL fails TLS ({cause:text}). Check FAIRY_POSTGRES_URL and FAIRY_TLS_CA
    zh: 与 PostgreSQL 建立 TLS 连接失败（{cause}）。请检查 FAIRY_POSTGRES_URL 和 FAIRY_TLS_CA
  picture_damaged:
    en: 'A picture in the artifact store is damaged: restore it from a backup'
    zh: 文件存储中有图片已损坏：请从备份恢复
  key_lost:
    en: 'The secret key is lost: {path} is missing, and FAIRY_SECRET_KEY is not set'
    zh: 密钥已丢失：{path} 不存在，也没有设置 FAIRY_SECRET_KEY
  wrong_key:
    en: '{source} is not this installation''s secret key, which is the same on every host'
    zh: '{source} 不是本系统的密钥，每台主机上的密钥须相同'
  put_key_back:
    en: Put the right key back, or give up the stored secrets with `fairy secrets new-key`
    zh: 请放回正确的密钥，或用 `fairy secrets new-key` 放弃已保存的机密
  key_not_replaced:
    en: This host has the installation's secret key, so nothing was replaced
    zh: 本机已有系统的密钥，因此没有更换
  restore_unfinished:
    en: 'A restore into {path} has not finished: empty that folder, and restore again'
    zh: 向 {path} 的恢复尚未完成：请清空该文件夹后重新恢复
  command_gone:
    en: The command that started the task does not answer
    zh: 发起此任务的命令没有响应
  cannot_be_replayed:
    en: 'Its workflow cannot be replayed: see the Temporal UI'
    zh: 它的工作流无法重放：请查看 Temporal 界面
  worker_stopping:
    en: The phone's worker is stopping
    zh: 这台手机的工作进程正在停止
