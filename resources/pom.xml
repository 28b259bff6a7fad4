<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.dataless</groupId>
    <artifactId>dataless-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>starter-model</artifactId>
  <description>The English starter model, derived from Wikipedia.</description>
  <licenses>
    <license>
      <name>CC-BY-SA-4.0</name>
      <url>https://creativecommons.org/licenses/by-sa/4.0/</url>
    </license>
  </licenses>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>..</directory>
        <targetPath>org/dataless/starter</targetPath>
        <includes>
          <include>NOTICE</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
