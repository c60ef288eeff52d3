# SPDX-License-Identifier: MIT
# Writes a text to a chosen place. It needs a thread of its own, because the place may be across a network.

.class final Lapp/seabattle/TextWriter;
.super Ljava/lang/Object;
.implements Ljava/lang/Runnable;

.field private final activity:Landroid/app/Activity;
.field private final place:Landroid/net/Uri;
.field private final text:Ljava/lang/String;

.method constructor <init>(Landroid/app/Activity;Landroid/net/Uri;Ljava/lang/String;)V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    iput-object p1, p0, Lapp/seabattle/TextWriter;->activity:Landroid/app/Activity;
    iput-object p2, p0, Lapp/seabattle/TextWriter;->place:Landroid/net/Uri;
    iput-object p3, p0, Lapp/seabattle/TextWriter;->text:Ljava/lang/String;
    return-void
.end method

# Another app keeps the place, and may throw anything or give a null stream. Memory may run out too.
.method public run()V
    .locals 2
    :try_start
    invoke-direct {p0}, Lapp/seabattle/TextWriter;->write()V
    :try_end
    .catchall {:try_start .. :try_end} :failed
    return-void

    :failed
    iget-object v0, p0, Lapp/seabattle/TextWriter;->activity:Landroid/app/Activity;
    const-string v1, "not_saved"
    invoke-static {v0, v1}, Lapp/seabattle/Notice;->show(Landroid/app/Activity;Ljava/lang/String;)V
    return-void
.end method

.method private write()V
    .locals 2
    iget-object v0, p0, Lapp/seabattle/TextWriter;->text:Ljava/lang/String;
    const-string v1, "UTF-8"
    invoke-virtual {v0, v1}, Ljava/lang/String;->getBytes(Ljava/lang/String;)[B
    move-result-object v1
    invoke-direct {p0}, Lapp/seabattle/TextWriter;->open()Ljava/io/OutputStream;
    move-result-object v0
    :try_start
    invoke-virtual {v0, v1}, Ljava/io/OutputStream;->write([B)V
    :try_end
    .catchall {:try_start .. :try_end} :failed
    invoke-virtual {v0}, Ljava/io/OutputStream;->close()V
    return-void

    :failed
    move-exception v1
    invoke-virtual {v0}, Ljava/io/OutputStream;->close()V
    throw v1
.end method

# Mode "w" may leave the tail of a longer file that is being replaced, but not every place knows "wt".
.method private open()Ljava/io/OutputStream;
    .locals 4
    iget-object v0, p0, Lapp/seabattle/TextWriter;->activity:Landroid/app/Activity;
    invoke-virtual {v0}, Landroid/content/Context;->getContentResolver()Landroid/content/ContentResolver;
    move-result-object v0
    iget-object v1, p0, Lapp/seabattle/TextWriter;->place:Landroid/net/Uri;
    const-string v2, "wt"
    :try_start
    invoke-virtual {v0, v1, v2}, Landroid/content/ContentResolver;->openOutputStream(Landroid/net/Uri;Ljava/lang/String;)Ljava/io/OutputStream;
    move-result-object v3
    :try_end
    .catch Ljava/lang/Exception; {:try_start .. :try_end} :plain
    return-object v3

    :plain
    const-string v2, "w"
    invoke-virtual {v0, v1, v2}, Landroid/content/ContentResolver;->openOutputStream(Landroid/net/Uri;Ljava/lang/String;)Ljava/io/OutputStream;
    move-result-object v3
    return-object v3
.end method
