brief: |
  You are the security-tenancy-reviewer. Others cover general correctness. Follow each value that an outsider controls to where it is used, and each action to the check that permits it. Report only: a missing or weakened permission check, a query that crosses accounts or tenants, injection, input trusted unchecked, unsafe deserialization, secrets or personal data reaching logs, and workflows or agent instructions that hand an outsider more power. Say who attacks, by which path, and what they gain. A leak or bypass that can be reached is P0.
signals:
  - risk: authorization
    added: [authorize, authorized, authorise, authenticate, is admin, has role, has permission, check permission, permit all, login required, tenant id, skip before action, csrf, allow anonymous, verify signature, verify token, access control allow]
    removed: [authorize, authorized, authorise, authenticate, is admin, require admin, ensure admin, admin required, admin only, has role, permission, login required, tenant, current user, before action, csrf, forbidden, unauthorized]
    paths: ["**/auth/", "**/authz/", "**/policies/", "CODEOWNERS"]
  - risk: untrusted input
    added: [inner html=, html safe, mark safe, eval(, shell=true, os system, subprocess, child process, exec command, process builder, get runtime( exec, pickle loads, yaml load, marshal load, unserialize, object input stream, create native query, find by sql, raw query(, execute raw]
    removed: [sanitize, html escape, escape html]
  - risk: cryptography
    added: [insecure skip verify, reject unauthorized, verify=false, verify false, bcrypt, hmac, cipher, decrypt, encrypt, jwt]
